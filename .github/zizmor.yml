rules:
  unpinned-uses:
    config:
      policies:
        # The examples name this project by its major tag. Everything else is pinned to a commit.
        OWNER/ecs-reconcile/*: ref-pin
        '*': hash-pin
