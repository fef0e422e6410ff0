title: The index is older than its shards
when: [error: the index lists fewer rows than the shard]
supersedes: [data/locked]
advice: Run `heron index` again — it takes a minute 🐦.
needs: [disk, shards]
must-match: 'ShardError: the index lists fewer rows than the shard'
