# yaml-language-server: $schema=./schemas/config.json
#
# ml-triage reads this folder from the default branch. Every key is optional.
# Check your changes with `ml-triage lint .github/ml-triage`.

# `reply` comments and labels, `labels` only labels, and `shadow` records what it would do and writes nothing.
# mode: shadow

# The project's own package, where that isn't the repository's name.
# package: my-package

# Links to earlier issues: `all` that are close, only those with the same error (`errors`), or `off`.
# related: errors

# Your names for the labels. `none` sets no label.
# labels: {out-of-memory: "module: memory", needs-info: none}

# Built-in topics to switch on, with your label for each. `ml-triage signatures topics` lists them.
# topics: {windows: "os: windows", rocm: {label: rocm, notify: [my-org/amd]}}

# Where the operator has set a model: your labels for it to choose one from, and whether issues may be sent to it.
# A private repository sends nothing without `model: true`.
# areas: ["area: *", {label: "area: gpu", notify: [my-org/gpu]}]
# model: false

# Markdown files, by their paths from the repository's root. A model links the section that answers an issue.
# faq: []

# Signatures, or whole categories, to switch off. `ml-triage signatures` lists them.
# disable: [model-files/lfs-pointer, distributed]

# Issues to leave alone.
# skip: {labels: [epic], authors: [nightly-ci]}

# What may be requested when no signature matches. [] asks for nothing.
# ask: [reproduction, error, project, form]
