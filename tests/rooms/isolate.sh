#!/bin/sh
# Runs a command in a network namespace of its own, from which no packet can leave.
# WebRTC passes over the device `lo`, and LiveKit's SIP service will not start with only loopback addresses,
# so there are two more devices, wired to each other.
exec unshare --map-root-user --net sh -ec '
  ip link add v0 type veth peer name vnic0
  for device in v0 vnic0; do ip link set $device addrgenmode none; done
  ip address add 127.0.1.1/32 dev v0
  ip address add 10.0.0.1/32 dev vnic0
  for device in lo v0 vnic0; do ip link set $device up; done
  exec "$@"' sh "$@"
