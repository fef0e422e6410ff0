disk: {ask: the kind of disk, given-when: [{prose: the disk is}]}
shards: {ask: the number of shards, given-when: [{prose: shards in all}]}
