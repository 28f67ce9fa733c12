#!/bin/sh
# Installs the files beside this script, or with --remove takes them away.
# PREFIX says where: ~/.local, or /usr/local for root. Saved games are left alone.
set -eu

[ "$(id -u)" = 0 ] && usual=/usr/local || usual=$HOME/.local
prefix=${PREFIX:-$usual}
case $prefix in
"~"/*) prefix=$HOME/${prefix#*/} ;;
/*) ;;
*) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
here=$(dirname "$0")

program=bin/dinotable
entry=share/applications/org.dinotable.app.desktop
icon=share/icons/hicolor/256x256/apps/org.dinotable.app.png
docs=share/doc/dinotable

case ${1:-} in
"")
	umask 022
	for file in $program $entry $icon $docs/copyright; do
		mkdir -p "$root/${file%/*}"
		install -m 644 "$here/$file" "$root/$file"
	done
	chmod 755 "$root/$program"
	# The menu does not look in every prefix, so the entry names the whole path.
	{
		grep -v -e '^Exec=' -e '^Icon=' "$here/$entry"
		printf 'Icon=%s\nExec="%s" %%f\n' "$prefix/$icon" "$prefix/$program"
	} >"$root/$entry"
	echo "Installed $root/$program"
	;;
--remove)
	rm -f "$root/$program" "$root/$entry" "$root/$icon" "$root/$docs/copyright"
	[ ! -d "$root/$docs" ] || rmdir "$root/$docs"
	echo "Removed $root/$program"
	;;
*)
	echo "usage: [PREFIX=FOLDER] $0 [--remove]" >&2
	exit 2
	;;
esac
