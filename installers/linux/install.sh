#!/bin/sh
# Installs Chalkproof for this user, or as root for everyone. With --remove it takes it away again.
# Neither touches anyone's library or settings.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
if [ "$(id -u)" -eq 0 ]; then
  prefix=/usr/local share=/usr/local/share
else
  prefix=$HOME/.local share=${XDG_DATA_HOME:-$HOME/.local/share}
fi
home=$prefix/lib/chalkproof

remove() {
  [ -d "$home/share" ] || return 0
  (cd "$home/share" && find . -type f) | while read -r file; do rm -f "$share/$file"; done
  rm -rf "$home" "$prefix/bin/chalkproof"
}

install() {
  mkdir -p "$prefix/lib" "$prefix/bin" "$share"
  # Copied first, so that a full disk leaves the old version working.
  rm -rf "$home.new"
  mkdir "$home.new"
  cp -RP "$here/app" "$here/share" "$here/install.sh" "$home.new"
  remove
  mv "$home.new" "$home"
  ln -sf "$home/app/chalkproof" "$prefix/bin/chalkproof"
  cp -R "$home/share/." "$share"
  # A desktop's PATH may lack ~/.local/bin.
  entry=applications/chalkproof.desktop
  { grep -v '^Exec=' "$home/share/$entry"; printf 'Exec="%s" %%F\n' "$home/app/chalkproof"; } >"$share/$entry"
}

tell_the_desktop() {
  update-mime-database "$share/mime" 2>/dev/null || true
  update-desktop-database "$share/applications" 2>/dev/null || true
}

case ${1:-} in
"")
  install
  tell_the_desktop
  echo "Installed. Start Chalkproof from the menu, or run $prefix/bin/chalkproof"
  echo "To remove it: $home/install.sh --remove"
  ;;
--remove)
  remove
  tell_the_desktop
  echo "Removed. Your library and settings are kept."
  ;;
*)
  echo "Usage: install.sh [--remove]" >&2
  exit 2
  ;;
esac
