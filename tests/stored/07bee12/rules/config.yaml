mode: reply
package: heron
labels: {data: "area: data"}
disable: [gpu-setup/tf-log-noise, distributed]
skip: {labels: [epic], authors: [nightly-ci]}
ask: [reproduction, error, project]
