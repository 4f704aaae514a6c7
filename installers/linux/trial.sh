#!/usr/bin/env bash
# Tries what build.sh left in dist/ in bare Debian roots that have no Python and no network. Run it as root.
# The first run makes the roots in FOLDER, and alone needs a network. What the trial made is left in FOLDER/results.
set -euo pipefail
# shellcheck source=installers/setup.sh
source "$(dirname "$0")/../setup.sh"

folder=$(realpath -m "${1:?Usage: installers/linux/trial.sh FOLDER}")
system=$folder/system results=$folder/results
archive=$(printf '%s\n' "$root"/dist/*.tar.gz | sort -V | tail -n 1)
package=$(printf '%s\n' "$root"/dist/*.deb | sort -V | tail -n 1)
chinese='在△ABC中，∠ACB=90°，AC=6，BC=8，D是AB的中点，求CD的长。'

# "bare" is the least that Debian installs. "desktop" adds what the package depends on, and what reads desktop entries.
make_roots() {
  install_system_packages debootstrap xvfb xclip xdotool imagemagick poppler-utils unzip
  if [ ! -d "$folder/bare" ]; then
    debootstrap --variant=minbase bookworm "$folder/bare.part" >/dev/null
    mv "$folder/bare.part" "$folder/bare"
  fi
  [ -d "$folder/desktop" ] || cp -a "$folder/bare" "$folder/desktop"
  chroot "$folder/desktop" apt-get satisfy -qq -y --no-install-recommends \
    "$(dpkg-deb --field "$package" Depends)" shared-mime-info desktop-file-utils >/dev/null 2>&1
}

# Runs a command in a copy of a root. The mounts end with the command.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
    "$system" env -i -C /root HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin DISPLAY="${DISPLAY:-}" "$@"
}

start_from() {
  rm -rf "$system"
  cp -a "$folder/$1" "$system"
  cp "$root/resources/samples/triangle.png" "$system/root"
  ! compgen -G "$system/usr/bin/python*" || fail "the $1 root has Python"
}

expect() {
  grep -qF -- "$1" || fail "expected $1 in $2"
  echo "ok  $2: $1"
}

await() {
  local deadline=$((SECONDS + 90))
  while [ $SECONDS -lt $deadline ]; do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.5
  done
  import -window root "$results/failure.png"
  fail "gave up waiting for: $*"
}

try_the_archive() {
  start_from bare
  tar --extract --file "$archive" --directory "$system/tmp"
  inside sh -c '/tmp/chalkproof-*/install.sh'
  inside chalkproof solve triangle.png --text "$chinese" --format pdf,docx --out sheets >/dev/null
  inside chalkproof solve --json --text 'A car travels at 72 km/h for 5 s. Find the distance.' >"$results/physics.json"
  cp "$system"/root/sheets/* "$results"
  expect Verified "the picture's PDF" < <(pdftotext "$results/triangle.pdf" -)
  expect 中点 "the Chinese PDF" < <(pdftotext "$results/problem.pdf" -)
  expect '<m:oMath' "the DOCX" < <(unzip -p "$results/triangle.docx" word/document.xml)
  expect '"verdict": "verified"' "a problem with units" <"$results/physics.json"
  inside /usr/local/lib/chalkproof/install.sh --remove
  ! find "$system/usr/local" -iname '*chalkproof*' | grep . || fail "removing it left these behind"
}

try_the_package() {
  start_from desktop
  cp "$package" "$system/tmp/chalkproof.deb"
  inside dpkg --install /tmp/chalkproof.deb >/dev/null
  inside desktop-file-validate /usr/share/applications/chalkproof.desktop
  expect 'application/x-chalkproof:*.chalkproof' "the file types" <"$system/usr/share/mime/globs2"
  expect x-chalkproof=chalkproof.desktop "the associations" <"$system/usr/share/applications/mimeinfo.cache"
  inside chalkproof doctor
}

windows() {
  xdotool search --onlyvisible --name "$1" | sort -n
}

# No window manager runs, so the newest window with that title is given the focus here.
focus() {
  await windows "$1"
  xdotool windowfocus --sync "$(windows "$1" | tail -n 1)"
}

# A command is off until its work is ready, so its key is pressed until there are that many export dialogs.
press_for_dialogs() {
  [ "$(windows '^Export' | wc -l)" -lt "$2" ] || return 0
  xdotool key "$1"
  sleep 1
  return 1
}

# The display stays outside the root, so that its libraries cannot stand in for any that the package forgot.
try_the_window() {
  Xvfb -displayfd 3 -nolisten unix -screen 0 1366x768x24 3>"$folder/display" 2>/dev/null &
  trap 'kill $(jobs -p) 2>/dev/null' EXIT
  await grep -q . "$folder/display"
  DISPLAY=:$(cat "$folder/display")
  export DISPLAY
  xclip -selection clipboard -target image/png "$root/resources/samples/triangle.png" >/dev/null 2>&1
  inside chalkproof &
  local window=$!
  focus 'Chalkproof$'
  import -window root "$results/welcome.png"
  xdotool key ctrl+v
  await press_for_dialogs ctrl+e 1
  focus '^Export'
  await press_for_dialogs Return 2
  focus '^Export'
  import -window root "$results/exporting.png"
  xdotool key ctrl+a type /root/pasted
  xdotool key Return
  await cp "$system/root/pasted.pdf" "$results"
  expect Verified "the sheet of a pasted picture" < <(pdftotext "$results/pasted.pdf" -)
  focus 'Chalkproof$'
  import -window root "$results/solved.png"
  xdotool key ctrl+q
  wait "$window"
  ! cat "$system/root/.local/state/chalkproof/log/chalkproof.log" 2>/dev/null || fail "the window logged the faults above"
}

if [ "${2:-}" != --offline ]; then
  mkdir -p "$folder"
  make_roots
  exec unshare --net "$0" "$folder" --offline
fi
rm -rf "$results"
mkdir "$results"
try_the_archive
try_the_package
try_the_window
echo "Passed. Sheets and screenshots are in $results"
