;; Runs a student's Clojure as a script, and then its -main unless the script calls that itself.
(let [[source & arguments] *command-line-args*]
  (binding [*command-line-args* arguments]
    (load-file source)
    (when-not (re-find #"\((apply\s+)?-main" (slurp source))
      (doseq [main (keep #(get (ns-interns %) '-main) (all-ns))
              :when (= source (:file (meta main)))]
        (apply main (when (some seq (:arglists (meta main))) arguments)))))
  (flush)
  (shutdown-agents))
