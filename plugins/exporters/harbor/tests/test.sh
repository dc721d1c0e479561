#!/bin/sh
set -eu
rm -f /logs/verifier/reward.txt /logs/verifier/reward.json
exec python3 /tests/reward.py
