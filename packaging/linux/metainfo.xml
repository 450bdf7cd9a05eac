<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>${app_id}</id>
  <name>Mahjong Connect</name>
  <summary>Three tile games, and a coach</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>${authors}</developer_name>
  <url type="homepage">${homepage}</url>
  <description>
    <p>
      Mahjong Connect is three games with one set of tiles. Every puzzle starts winnable, and a coach knows
      whether you can still win. Friends on your network can join from a phone's
      browser; otherwise it works offline and sends nothing.
    </p>
    <ul>
      <li>Connect: join matching tiles by a line with at most two turns</li>
      <li>Solitaire: take matching pairs off a stack</li>
      <li>Table Mahjong: Hong Kong, Classical, Chinese Official, Riichi and house rules</li>
    </ul>
  </description>
  <launchable type="desktop-id">mahjongconnect.desktop</launchable>
  <provides>
    <binary>mahjongconnect</binary>
    <mediatype>${mime_type}</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="${version}" date="${date}"/>
  </releases>
</component>
