#!/usr/bin/env bash
# Counts N queens on a Slurm cluster: a job array of shards, and then a job that merges them.
#
#     slurm-count.sh N SHARDS FOLDER [SBATCH OPTION...]
#     slurm-count.sh 26 500 ~/q26 --cpus-per-task=8 --mem-per-cpu=512M --time=1:00:00
#
# FOLDER gets the journals, the logs and, at the end, total.txt. Every node must see it, and the
# `queens` on your PATH (or the one that $QUEENS names). Write options as --name=value.
#
# A task that is killed or requeued goes on from its journal. If shards are left over, run this
# again: it submits only those.
#
#     --array=%50        at most 50 tasks at once
#     --array=1-200%50   the same, with all the shards dealt to 200 tasks
#     --array=3,7-9      only these shards; %50 may follow
set -euo pipefail

fail() {
  echo "error: $1" >&2
  exit 2
}

# Slurm runs a copy of this script for each job, with the job's role as its first argument.
# --exclusive gives a job CPUs that it did not ask for by number.
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
case "${1:-}" in
  --as-task)
    queens=$2 size=$3 shards=$4 plan=$5 task=${6:-$SLURM_ARRAY_TASK_ID}
    share=$(awk -v task="$task" '$1 == task { print $2 }' "$plan")
    # Slurm kills whatever is left when this script ends, so it must outlast the saving.
    child='' stopped='' status=0
    stop() {
      stopped=yes
      [[ -z $child ]] || kill -TERM "$child" 2>/dev/null || true
    }
    trap stop TERM INT
    for journal in $share; do
      [[ -z $stopped ]] || break
      "$queens" count "$size" --shard "${journal%.blocks}/$shards" \
        --checkpoint "journals/$journal.journal" --threads "$threads" --progress &
      child=$!
      [[ -z $stopped ]] || stop
      # One bad shard must not hold up the others.
      wait "$child" || status=$?
      # A signal ends `wait` early.
      while kill -0 "$child" 2>/dev/null; do wait "$child" || true; done
      child=
    done
    [[ -z $stopped ]] || exit 143
    exit "$status"
    ;;
  --as-merge)
    queens=$2
    total=$("$queens" merge journals --threads "$threads")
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

array=
options=()
for option; do
  case $option in
    --array=*) array=${option#*=} ;;
    -a* | --array) fail "write the array as --array=LIST" ;;
    *) options+=("$option") ;;
  esac
done
# It would make an array of the merge.
unset SBATCH_ARRAY_INX
# Slurm sets an inherited SLURM_CPUS_PER_TASK to 1, which would leave a whole node with one thread.
unset SLURM_CPUS_PER_TASK
# Inside an allocation, its other variables would pass to the new jobs too. Only the user's own
# settings for Slurm's commands stay.
if [[ -n ${SLURM_JOB_ID:-} ]]; then
  for name in ${!SLURM_@} ${!SLURMD_@} ${!SRUN_@} ${!SBATCH_MEM_BIND@}; do
    case $name in
      SLURM_CONF* | SLURM_CLUSTERS | SLURM_JWT | SLURM_SACK_* | SLURM_HINT | SLURM_EXIT_ERROR | SLURM_DEBUG_FLAGS) ;;
      *) unset "$name" ;;
    esac
  done
fi
array=${array//[][]/}
range='[0-9]+(-[0-9]+(:0*[1-9][0-9]*)?)?'
[[ $array =~ ^($range(,$range)*)?(%[0-9]+)?$ ]] || fail "write the array as --array=3,7-9 or --array=%50"
chosen=${array%\%*} throttle=0
[[ $array != *%* ]] || throttle=$((10#${array#*%}))

# A site limits an array's indices, by default to 1000, and may limit its tasks further.
config=$(scontrol show config)
last_index=1000
[[ ! $config =~ MaxArraySize\ *=\ *([0-9]+) ]] || last_index=$((BASH_REMATCH[1] - 1))
most_tasks=$last_index
if [[ $config =~ max_array_tasks=([0-9]+) ]] && ((BASH_REMATCH[1] < most_tasks)); then
  most_tasks=${BASH_REMATCH[1]}
fi
has_arrays=$((most_tasks > 0))
# Without arrays each task is a job, and sites allow a user few of those.
((has_arrays)) || most_tasks=$((throttle > 0 ? throttle : 100))
# Such a range is written to shape the array, and not to leave shards out.
if [[ $chosen =~ ^1-([1-9][0-9]*)$ ]] && ((throttle > 0 || BASH_REMATCH[1] == most_tasks)); then
  most_tasks=$((BASH_REMATCH[1] < most_tasks ? BASH_REMATCH[1] : most_tasks)) chosen=
fi

# The merge takes whatever journals it finds, so a folder serves one count.
mkdir -p "$folder/journals" "$folder/logs" "$folder/plans"
job="N = $size in $shards shards"
[[ -e $folder/job.txt ]] || echo "$job" >"$folder/job.txt"
[[ $(<"$folder/job.txt") == "$job"* ]] || fail "$folder is in use for $(<"$folder/job.txt"); name another"
rm -f "$folder/total.txt"

# Prints the numbers in a list such as 3,7-9,11-19:2, up to the last shard.
expand() {
  tr , '\n' <<<"$1" | awk -F '[-:]' -v last="$shards" \
    'NF { for (i = $1 + 0; i <= (NF > 1 ? $2 : $1) + 0 && i <= last; i += (NF > 2 ? $3 : 1)) print i }'
}

# If the journals cannot tell which shards are left, all run: a finished one ends at once.
# A run that was begun in format 1 may need some shards in a second journal.
missing=1-$shards second=
report=$("$queens" merge "$folder/journals" --json 2>/dev/null | tr -d ' \n') || true
if [[ $report == *'"count":"'* ]]; then
  missing=
elif [[ $report =~ \"shards\":${shards}[,}] && $report =~ \"missing\":\"([0-9,-]*)\" ]]; then
  missing=${BASH_REMATCH[1]}
  [[ ! $report =~ \"second_journals\":\"([0-9,-]+)\" ]] || second=${BASH_REMATCH[1]}
fi
left=$(expand "$missing,$second" | sort -nu)
read -rd '' -a unfinished <<<"$left" || true
read -rd '' -a due < <(
  { expand "${chosen:-1-$shards}" && echo && echo "$left"; } |
    awk '!NF { past = 1; next } !past { chosen[$1]; next } $1 in chosen'
) || true
if ((${#due[@]} < ${#unfinished[@]})); then
  echo "warning: --array leaves out $((${#unfinished[@]} - ${#due[@]})) of the unfinished shards; run this again without it for those" >&2
fi

# Turns lines of a task and a shard into lines of a task and the name of a journal.
with_journals() {
  { expand "$missing" | sed 's/^/first /' && expand "$second" | sed 's/^/second /' && cat; } | awk '
    $1 == "first" || $1 == "second" { wanted[$0]; next }
    ("first " $2) in wanted { print }
    ("second " $2) in wanted { print $0 ".blocks" }'
}

submit() {
  sbatch --parsable --chdir="$(realpath "$folder")" --requeue --open-mode=append \
    ${options[@]+"${options[@]}"} "$@" | cut -d';' -f1
}
script=$(realpath "$0")
tasks=
if ((${#due[@]})); then
  # Each line of a plan has a task and one of its journals. Tasks of an earlier call may still be
  # waiting, so each call has its own.
  plan=plans/$(basename "$(mktemp "$folder/plans/XXXXXX")")
  indices=$(printf '%s\n' "${due[@]}" | awk '
    NR == 1 || $1 != last + 1 { printf "%s%s%s", end, (NR > 1 ? "," : ""), $1; end = ""; last = $1; next }
    { end = "-" $1; last = $1 }
    END { print end }')
  count=$((${#due[@]} < most_tasks ? ${#due[@]} : most_tasks))
  # Where Slurm takes the list, a task and its log have the number of their shard.
  if ((count == ${#due[@]} && due[count - 1] <= last_index && ${#indices} <= 4000 && has_arrays)); then
    printf '%s\n' "${due[@]}" | awk '{ print $1, $1 }' | with_journals >"$folder/$plan"
  else
    printf '%s\n' "${due[@]}" | awk -v count="$count" '{ print (NR - 1) % count + 1, $1 }' | with_journals >"$folder/$plan"
    indices=1-$count
  fi
  as_task=("$script" --as-task "$queens" "$size" "$shards" "$plan")
  if ((has_arrays)); then
    ((throttle == 0)) || indices+=%$throttle
    tasks=$(submit --job-name="queens-$size" --output=logs/%a.log --array="$indices" "${as_task[@]}")
  else
    for ((task = 1; task <= count; task++)); do
      tasks+=${tasks:+:}$(submit --job-name="queens-$size" --output="logs/$task.log" "${as_task[@]}" "$task")
    done
  fi
fi
# It runs after a failure too, to say which shards are left.
merge=$(submit --job-name="queens-$size-merge" --output=logs/merge.log ${tasks:+"--dependency=afterany:$tasks"} \
  "$script" --as-merge "$queens")
if [[ -n $tasks ]]; then
  echo "Submitted the shards as job $tasks, and their merge as job $merge. The total goes to $folder/total.txt."
else
  echo "There is no shard to run. Submitted the merge as job $merge. The total goes to $folder/total.txt."
fi
