#!/usr/bin/env bash
# What needs a real terminal, played in tmux: tests/terminal.sh PATH/TO/hanoi
set -euo pipefail

folder=$(mktemp -d)
PATH=$(dirname "$(realpath "$1")"):$PATH
export LANG=C.UTF-8 LC_ALL=C.UTF-8
term() { tmux -S "$folder/socket" -f /dev/null "$@"; }
trap 'term kill-server; rm -r "$folder"' EXIT
term new-session -d -x 80 -y 24 -c "$folder" "PS1='$ ' bash --norc"

passed=0
run() { term send-keys "clear; $1" Enter; }
expect() {
  for _ in $(seq 300); do
    if grep -qE -- "$1" <<< "$(term capture-pane -p)"; then
      passed=$((passed + 1))
      return
    fi
    sleep 0.1
  done
  echo "The screen never showed: $1"
  term capture-pane -p
  exit 1
}
expect_restored() {
  test "$(term display-message -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}')" = 001
  run "stty -a | grep -o ' icanon'"
  expect '^ icanon'
}
click() { term send-keys -l "$(printf '\e[<0;%d;10M\e[<0;%d;10m' "$1" "${2:-$1}")"; }

# Letters, arrows and the mouse win a game, which offers a larger one.
run 'hanoi play 2'
expect 'Least 3 +To go 3'
term send-keys a b Left Space Right Right Space
expect 'Moves 2 '
click 40 60
expect 'Perfect!'
term send-keys Enter
expect '3 disks from A to C'

term resize-window -x 30 -y 8
expect 'too small'
term resize-window -x 80 -y 24
expect 'Least 7'
term send-keys 1 3 q
expect 'hanoi play "3,2//1"'
expect_restored

# The game goes on while its hint is a long search, and Ctrl-C ends it.
run 'hanoi play 18 --pegs 4 --rules star'
term resize-window -x 80 -y 34
expect 'Moves 0 '
term send-keys a b
expect 'Moves 1 '
term send-keys C-c
expect 'To go on from here'
expect_restored

# Any signal that ends the game gives the terminal back.
for signal in HUP QUIT TERM; do
  run "(ulimit -c 0; echo \$BASHPID > pid; exec hanoi play 3)"
  expect 'Least 7'
  kill -"$signal" "$(cat "$folder/pid")"
  expect 'To go on from here'
  expect_restored
done

# A game whose terminal closes ends, even if it was told to ignore that.
term new-window -c "$folder" "trap '' HUP; echo \$\$ > pid; exec hanoi play 5"
expect 'Least 31'
term kill-window
run "while grep -qs '^State:.[RS]' /proc/\$(cat pid)/status; do sleep 0.1; done; echo ended\$?"
expect '^ended0'

echo '{"disks":20,"pegs":4,"rules":"adjacent","response":""}' > "$folder/rows"
run 'hanoi grade rows'
expect 'The row on line 1 is slow'
term send-keys C-c

run 'hanoi solve 21'
expect 'too many for a terminal'
run 'hanoi count 20 --pegs 4 --rules adjacent'
expect 'searching: distance'
term send-keys C-c
expect 'It proved a distance of at least'
run 'hanoi generate 18 --pegs 4 --distance 200'
expect 'searching: distance'
term send-keys C-c

echo "$passed passed, 0 failed"
