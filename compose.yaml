services:
  mathcheck:
    build: .
    ports:
      - 127.0.0.1:8000:8000
    environment:
      MATHCHECK_TOKEN: ${MATHCHECK_TOKEN:?set it to the token that clients will send}
    # Docker's default profiles forbid the user namespace and the mounts that make Lean's sandbox.
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - no-new-privileges=true
    cap_drop:
      - ALL
    read_only: true
    tmpfs:
      - /tmp
    # Reaps the workers that a fault orphans.
    init: true
    stop_grace_period: 1m
