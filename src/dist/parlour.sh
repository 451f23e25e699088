#!/bin/sh
# In place of jpackage's launcher, which asks dpkg and rpm who owns it at every start.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
# Under the C locale, Java can name no file that has a letter beyond ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
exec "${self%/*}/../lib/runtime/bin/java" --module parlour/parlour.Main "$@"
