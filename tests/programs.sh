#!/usr/bin/env bash
# The programs that `explain` shows, compiled and run: tests/programs.sh PATH/TO/hanoi
set -euo pipefail

PATH=$(dirname "$(realpath "$1")"):$PATH
export LC_ALL=C.UTF-8
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# Runs the program of a lesson: the lines that are set in under the heading that names its language.
run_lesson() {
  local code=$1 class
  shift
  hanoi explain --code "$code" "$@" | awk -v name="$code" '
    /^[^ ]/ { inside = NR > 1 && (" " tolower($0) " ") ~ (" " name " ") }
    inside && sub(/^    /, "")' > "lesson.$code"
  case $code in
    c) cc -std=c99 -Wall -Wextra -Werror -o lesson lesson.c && ./lesson ;;
    java) class=$(sed -n 's/^public class \(\w*\).*/\1/p' lesson.java)
      mv lesson.java "$class.java" && javac -Xlint:all -Werror "$class.java" && java "$class"
      ;;
    python) python3 lesson.python ;;
  esac
}

passed=0
for code in c java python; do
  for options in "3 --lang en" "6 --from B --to A --lang zh" "1 --names left,中,right"; do
    read -ra puzzle <<< "$options"
    run_lesson "$code" "${puzzle[@]}" | hanoi check --optimal "${puzzle[@]}" > /dev/null
    passed=$((passed + 1))
  done
  for disks in 2 10 1000; do
    test "$(run_lesson "$code" "$disks" --pegs 4)" = "$(hanoi count "$disks" --pegs 4)"
    passed=$((passed + 1))
  done
done
echo "$passed passed, 0 failed"
