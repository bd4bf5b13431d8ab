me: "ann"
agent: true
repos: [acme/widgets, org:acme, starred]
preferredLanes: bug, docs
preferredLabels: &labels
  - status: ready
blockedLabels: *labels
wantedPaths: |
  src/**
labelMeanings: {"S-ready": !!str beginner}
registry: ~/repos.json
