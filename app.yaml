# Google App Engine, standard environment. docs/server.md lists the variables to add.
runtime: python313
entrypoint: python -m bot serve

# Jobs run after the webhook is answered, and only manual scaling keeps an instance running for that.
instance_class: B2
manual_scaling:
  instances: 1

env_variables:
  HOST: 0.0.0.0
