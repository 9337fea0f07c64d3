title: Elm College
logo: crest.svg
colour: "#7a1f2b"
accent: "#e0b040"
footer: 1 Elm Street, Springfield
links:
  - {label: Ask an adviser, url: "mailto:advice@example.edu"}
