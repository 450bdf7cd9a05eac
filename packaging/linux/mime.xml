<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${mime_type}">
    <comment>Mahjong Connect saved game</comment>
    <comment xml:lang="de">Mahjong-Connect-Spielstand</comment>
    <comment xml:lang="es">Partida guardada de Mahjong Connect</comment>
    <comment xml:lang="fr">Partie enregistrée de Mahjong Connect</comment>
    <comment xml:lang="zh_CN">Mahjong Connect 存档</comment>
    <comment xml:lang="it">Partita salvata di Mahjong Connect</comment>
    <comment xml:lang="ja">Mahjong Connect のセーブデータ</comment>
    <comment xml:lang="pt_BR">Partida salva do Mahjong Connect</comment>
    <comment xml:lang="ru">Сохранённая игра Mahjong Connect</comment>
    <comment xml:lang="zh_TW">Mahjong Connect 存檔</comment>
    <sub-class-of type="application/json"/>
    <icon name="mahjongconnect"/>
    <glob pattern="*.${extension}"/>
  </mime-type>
</mime-info>
