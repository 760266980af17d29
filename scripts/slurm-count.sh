#!/usr/bin/env bash
# Counts N queens on a Slurm cluster: a job array of shards, and then a job that merges them.
#
#     slurm-count.sh N SHARDS FOLDER [SBATCH OPTION...]
#     slurm-count.sh 26 500 ~/q26 --cpus-per-task=8 --mem-per-cpu=512M --time=1:00:00
#
# FOLDER gets the journals, the logs and, at the end, total.txt. Every node must see it, and the
# `queens` on your PATH (or the one that $QUEENS names). Write options as --name=value.
#
# A task that is killed or requeued goes on from its journal. If shards are left over, logs/merge.log
# lists them: run this again with that --array=LIST, or just as before, since a finished shard ends
# at once.
set -euo pipefail

fail() {
  echo "error: $1" >&2
  exit 2
}

# Slurm runs a copy of this script for each job, with the job's role as its first argument.
case "${1:-}" in
  --as-task)
    queens=$2 size=$3 shards=$4 stride=$5
    for ((shard = SLURM_ARRAY_TASK_ID; shard <= shards; shard += stride)); do
      "$queens" count "$size" --shard "$shard/$shards" --checkpoint "journals/$shard.journal" \
        --threads "${SLURM_CPUS_PER_TASK:-1}" --progress
    done
    exit
    ;;
  --as-merge)
    queens=$2
    total=$("$queens" merge journals --threads "${SLURM_CPUS_PER_TASK:-1}")
    echo "$total" >total.txt
    exit
    ;;
esac

(($# >= 3)) || fail "usage: $0 N SHARDS FOLDER [SBATCH OPTION...]"
size=$1 shards=$2 folder=$3
shift 3
[[ $size =~ ^(0|[1-9][0-9]?)$ && $size -le 32 ]] || fail "N must be a whole number up to 32"
[[ $shards =~ ^[1-9][0-9]{0,5}$ && $shards -le 100000 ]] || fail "SHARDS must be from 1 to 100000"
queens=$(command -v "${QUEENS:-queens}") || fail "queens is not on the PATH; install it, or set QUEENS"
queens=$(realpath "$queens")

# An array's indices are limited, by default to 1000. With more shards, each task does several.
limit=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 - 1 }')
stride=$((shards < limit ? shards : limit))
array=--array=1-$stride
options=()
for option; do
  case $option in
    --array=*) array=$option stride=$shards ;;
    -a* | --array) fail "write the array as --array=LIST" ;;
    *) options+=("$option") ;;
  esac
done

mkdir -p "$folder/journals" "$folder/logs"
# The merge takes whatever journals it finds, so a folder serves one count.
job="N = $size in $shards shards"
[[ -e $folder/job.txt ]] || echo "$job" >"$folder/job.txt"
[[ $(<"$folder/job.txt") == "$job" ]] || fail "$folder is in use for $(<"$folder/job.txt"); name another"
rm -f "$folder/total.txt"
submit() {
  sbatch --parsable --chdir="$(realpath "$folder")" --requeue --open-mode=append \
    ${options[@]+"${options[@]}"} "$@" | cut -d';' -f1
}
tasks=$(submit --job-name="queens-$size" --output=logs/%a.log "$array" \
  "$(realpath "$0")" --as-task "$queens" "$size" "$shards" "$stride")
# It runs after a failure too, to say which shards are left.
merge=$(submit --job-name="queens-$size-merge" --output=logs/merge.log --dependency="afterany:$tasks" \
  "$(realpath "$0")" --as-merge "$queens")
echo "Submitted the shards as job $tasks, and their merge as job $merge. The total goes to $folder/total.txt."
