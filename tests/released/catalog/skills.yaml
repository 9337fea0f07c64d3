# The college's own skills, added to the built-in vocabulary. Alder Ridge is in
# orchard country, so its employers ask for things that no general list has.
#   aliases:  other wordings to look for in courses and postings
#   broader:  the skills that this one is a kind of
#   requires: what to learn first

- name: Fruit maturity testing
  aliases: [fruit maturity tests, starch iodine testing]
  description: Measuring starch, firmness and sugar to decide when fruit is picked and how long it will keep.
  requires: [Chemistry]

- name: Controlled atmosphere storage
  aliases: [controlled atmosphere rooms, CA storage]
  description: Keeping fruit for months in sealed cold rooms with regulated oxygen and carbon dioxide.
  requires: [Chemistry]

- name: Cooperative accounting
  aliases: [co-op accounting, patronage accounting, grower pool accounting]
  description: Keeping the books of a member-owned business, including pools, equity and patronage refunds.
  broader: [Accounting]
  requires: [Accounting]

- name: Agritourism marketing
  aliases: [farm tourism marketing, agritourism promotion]
  description: Bringing visitors to farms, orchards and cideries.
  broader: [Marketing]
  requires: [Marketing]
