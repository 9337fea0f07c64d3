<?xml version="1.0" encoding="UTF-8"?>
{% set whole, entry = ("sitemapindex", "sitemap") if index else ("urlset", "url") %}
<{{ whole }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for address in addresses %}
<{{ entry }}><loc>{{ base_url }}{{ address }}</loc></{{ entry }}>
{% endfor %}
</{{ whole }}>
