#!/bin/sh
# In place of jpackage's launcher, which asks dpkg and rpm who owns it at every start.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
exec "${self%/*}/../lib/runtime/bin/java" --module parlour/parlour.Main "$@"
