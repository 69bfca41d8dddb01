# shellcheck shell=bash
# Runs the lanes of scripts/test two at a time, so that one keeps the cores busy while the other configures, links or
# waits for its last test. The output still comes one lane after another.

logs=$(mktemp -d) || exit
declare -A process_of status_of
stop_lanes() {
  local process
  for process in "${process_of[@]}"; do kill -- "-$process" 2>/dev/null; done
  rm -r "$logs"
}
trap stop_lanes EXIT

# start COMMAND...: runs the work of $lane in the background. A lane installs its tools before it calls this, so two
# lanes never install at once.
start() {
  local log=$logs/${lane:?}
  : >"$log"
  # In a process group of its own, the lane can be stopped as a whole.
  set -m
  (
    began=$SECONDS
    "$@"
    status=$?
    echo $((SECONDS - began)) >"$log.seconds"
    exit $status
  ) </dev/null &>"$log" &
  process_of[$lane]=$!
  set +m
}

# begin_lane LANE COMMAND...: the command either calls `start`, or returns the reason why it cannot.
begin_lane() {
  local lane=$1
  "${@:2}"
  status_of[$lane]=$?
}

# finish_lane LANE: shows the lane's output as it comes, sets $seconds, and returns the lane's status.
finish_lane() {
  local process=${process_of[$1]-} status=${status_of[$1]}
  seconds=0
  if [[ $process ]]; then
    tail --lines=+1 --follow --sleep-interval=0.1 --pid="$process" "$logs/$1"
    wait "$process"
    status=$?
    unset 'process_of[$1]'
    # shellcheck disable=SC2034  # for the caller
    read -r seconds <"$logs/$1.seconds"
  fi
  return "$status"
}
