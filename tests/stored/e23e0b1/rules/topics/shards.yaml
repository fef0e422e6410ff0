when: [title: /\bshards?\b/]
label: "module: shards"
notify: [ana, owner/data-team]
must-match: {title: The last shard is skipped}
