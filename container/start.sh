# Starts the server in the image, never as root. Its arguments are options of `serve`.
set -eu

if [ "$(id -u)" = 0 ]; then
  # Platforms mount a disk that belongs to root. Some disks refuse this, and are writable anyway.
  chown -R 10001 /data || echo "Could not give /data to user 10001. Starting anyway." >&2
  exec setpriv --reuid 10001 --regid 10001 --clear-groups --no-new-privs \
    env HOME=/nonexistent sh "$0" "$@"
fi

if [ "${MEXICAN_TRAIN_DB-}" = /data/tables.db ] && ! mountpoint -q /data; then
  echo "No disk is mounted at /data, so every match will be lost with this container." >&2
fi

# Numba reads a cache only where it could also write, and this may be any user.
copy="${TMPDIR:-/tmp}/compiled-$(id -u)"
mkdir -p "$copy"
cp -R "$NUMBA_CACHE_DIR/." "$copy"
export NUMBA_CACHE_DIR="$copy"

exec mexican-train serve --no-browser --host 0.0.0.0 "$@"
