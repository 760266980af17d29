(ns homework.core)

(defn safe? [above column]
  (not-any? (fn [[row q]] (or (= q column) (= (Math/abs (long (- q column))) (- (count above) row))))
            (map-indexed vector above)))

(defn boards [n above]
  (if (= (count above) n)
    [above]
    (for [column (range n) :when (safe? above column) board (boards n (conj above column))] board)))

(defn queens [n]
  (map (fn [board] (mapv #(assoc (vec (repeat n :_)) % :q) board)) (boards n [])))

(println (first (queens 4)))
