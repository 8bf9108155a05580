#!/bin/sh
# Double-click this file on macOS to start Crowflies. Any options go on to start.py.

if ! python3 -c "" 2>/dev/null; then
  echo "Crowflies needs Python 3.11 or later, and this computer has no Python."
  echo "Install it from https://www.python.org/downloads/ and start Crowflies again."
elif python3 "$(dirname "$0")/start.py" "$@"; then
  exit 0
fi
printf "Press Return to close this window. "
read -r _
exit 1
