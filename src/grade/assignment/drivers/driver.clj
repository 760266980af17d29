;; Loads a student's Clojure and calls its functions. calling/channel.rs has the protocol.
(ns queens-driver)

(def ^String source (second *command-line-args*))
(def calls (for [^String call (drop 3 *command-line-args*)] (vec (.split call ":"))))
(def ^java.io.Writer channel (java.io.FileWriter. ^String (first *command-line-args*) true))
(def file-name (.getName (java.io.File. source)))

(defn quoted [text]
  (let [escaped #(if (or (not (<= 32 (int %) 126)) (#{\" \\} %)) (format "\\u%04x" (int %)) %)]
    (str \" (apply str (map escaped text)) \")))

(defn sequence-like? [value]
  (and (some? value) (seqable? value) (not (string? value)) (not (map? value))))

(defn plain [value depth]
  (cond
    (nil? value) "null"
    (or (integer? value) (boolean? value)) (str value)
    (or (string? value) (keyword? value) (char? value)) (quoted (str value))
    (and (sequence-like? value) (pos? depth)) (str "[" (apply str (interpose "," (map #(plain % (dec depth)) value))) "]")
    :else (str "{\"other\":" (quoted (binding [*print-length* 12 *print-level* 3] (pr-str value))) "}")))

(defn tell [fields]
  (let [text (apply str (interpose "," (for [[key value] fields] (str (quoted (name key)) ":" (plain value 3)))))]
    (flush)
    (doto channel (.write (str "{" text "}\n")) .flush)))

(defn fault
  "An error's words, and the last of the student's lines that led to it."
  [error]
  (let [^Throwable cause (last (take-while some? (iterate ex-cause error)))
        frame (first (filter #(= file-name (.getFileName ^StackTraceElement %)) (.getStackTrace cause)))
        line (if frame (.getLineNumber ^StackTraceElement frame) (:clojure.error/line (ex-data error)))]
    (merge {:message (str (.getSimpleName (class cause)) ": " (ex-message cause))}
           (when line {:file source :line line}))))

(defn find-function [function]
  (->> (all-ns)
       (keep #(get (ns-interns %) (symbol function)))
       (filter #(and (= source (:file (meta %))) (bound? %)))
       first))

(defn load-source
  "Whether there is anything to call. An error in a demonstration at the end does no harm."
  []
  (let [error (try
                (binding [*ns* (the-ns 'user) *command-line-args* nil] (load-file source) nil)
                (catch Throwable error error))
        usable? (or (not error) (some (comp find-function first) calls))
        ran? (#{nil :execution} (:clojure.error/phase (ex-data error)))]
    (when error
      (tell (merge (fault error) (if usable? {:note true} {:end (if ran? "error" "syntax")}))))
    (when usable? (tell {:end "returned"}))
    usable?))

(defn answer [[function mode size]]
  (if-let [callee (find-function function)]
    (let [result (callee (Long/parseLong size))]
      (cond
        (= mode "printed") (tell {:end "returned"})
        (= mode "value") (tell {:end "returned" :answer result})
        (and (some? result) (not (sequence-like? result))) (tell {:end "no-sequence" :answer result})
        :else (do (doseq [board (if (= mode "first") (take 1 result) result)] (tell {:answer board}))
                  (tell {:end "returned"}))))
    (tell {:end "undefined" :message function})))

(when (load-source)
  (doseq [call calls]
    (print "\u001e\u001dcall\u001e")
    (flush)
    (try (answer call)
         (catch Throwable error (tell (assoc (fault error) :end "error"))))))
(.halt (Runtime/getRuntime) 0)
