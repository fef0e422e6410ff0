package: heron
labels: {data: "area: data"}
