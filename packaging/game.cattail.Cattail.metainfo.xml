<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.cattail.Cattail</id>
  <name>Cattail Landing Tic Tac Toe</name>
  <summary>Classic and ultimate tic tac toe on a lakeside porch</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND OFL-1.1</project_license>
  <description>
    <p>
      Play classic or ultimate tic tac toe at dusk, against Percival the crane or a friend. Hints
      say why, each game can be reviewed, and there are lessons and puzzles. It needs no network
      and no account.
    </p>
  </description>
  <launchable type="desktop-id">game.cattail.Cattail.desktop</launchable>
  <provides>
    <binary>cattail</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
