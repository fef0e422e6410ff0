# yaml-language-server: $schema=./schemas/details.json
#
# What a reporter can be asked for, beyond the built-in details. A signature names these in `needs`.

# training-config: {ask: the training config that you ran, given-when: {code: learning_rate}}
