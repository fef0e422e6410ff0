title: Another process holds the index
when: [error: the index is locked]
advice: Stop the other process.
needs: [disk]
must-match: 'ShardError: the index is locked'
