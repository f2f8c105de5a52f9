<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="com.example.Snake.Mode">
    <value nick="classic" value="0"/>
  </enum>
  <enum id="com.example.Snake.Theme">
    <value nick="garden" value="0"/>
    <value nick="slate" value="1"/>
    <value nick="ink" value="2"/>
    <value nick="confetti" value="3"/>
    <value nick="graph-paper" value="4"/>
    <value nick="pocket" value="5"/>
    <value nick="lcd" value="6"/>
    <value nick="high-contrast" value="7"/>
  </enum>
  <enum id="com.example.Snake.CellSize">
    <value nick="fit" value="0"/>
    <value nick="small" value="20"/>
    <value nick="big" value="30"/>
  </enum>

  <schema id="com.example.Snake" path="/com/example/Snake/">
    <key name="columns" type="i">
      <range min="8" max="200"/>
      <default>20</default>
      <summary>Width of the board, in cells</summary>
    </key>
    <key name="rows" type="i">
      <range min="8" max="200"/>
      <default>20</default>
      <summary>Height of the board, in cells</summary>
    </key>
    <key name="step-ms" type="i">
      <range min="20" max="1000"/>
      <default>150</default>
      <summary>Milliseconds from one step to the next</summary>
    </key>
    <key name="start-length" type="i">
      <range min="3" max="5"/>
      <default>4</default>
      <summary>Length of a new snake</summary>
    </key>
    <key name="mode" enum="com.example.Snake.Mode">
      <default>'classic'</default>
      <summary>Game mode</summary>
    </key>

    <key name="theme" enum="com.example.Snake.Theme">
      <default>'garden'</default>
      <summary>Look of the board</summary>
    </key>
    <key name="cell-size" enum="com.example.Snake.CellSize">
      <default>'fit'</default>
      <summary>Largest size of a cell</summary>
    </key>
    <key name="smooth-motion" type="b">
      <default>true</default>
      <summary>Glide between cells</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>

    <key name="scores" type="aa{sv}">
      <default>[]</default>
      <summary>The ten best games of each setup</summary>
    </key>
    <key name="latest-game" type="t">
      <default>0</default>
      <summary>ID of the latest game that was scored</summary>
    </key>

    <key name="window-size" type="(ii)">
      <default>(640, 720)</default>
      <summary>Size of the window when it is not maximized</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
