<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="com.example.Snake.Player">
    <value nick="nobody" value="-1"/>
    <value nick="person" value="0"/>
    <value nick="gentle" value="1"/>
    <value nick="clever" value="2"/>
    <value nick="ruthless" value="3"/>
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
    <key name="mode" type="s">
      <default>'classic'</default>
      <summary>ID of the game mode</summary>
    </key>
    <key name="level" type="i">
      <range min="1" max="999"/>
      <default>1</default>
      <summary>Level to play in the journey</summary>
    </key>
    <key name="twists" type="as">
      <default>['borderless', 'feast']</default>
      <summary>IDs of the twists of the Custom mode</summary>
    </key>
    <key name="custom-level" type="i">
      <range min="0" max="999"/>
      <default>0</default>
      <summary>Level to play Custom on, or 0 for the open board</summary>
    </key>
    <key name="custom-own-level" type="s">
      <default>''</default>
      <summary>Level of My Levels to play Custom on</summary>
      <description>The name of its file, without the ending. It counts only while custom-level is 0. The open board stands in for a level that is gone or does not fit.</description>
    </key>
    <key name="player-1" enum="com.example.Snake.Player">
      <default>'person'</default>
      <summary>Who takes seat 1 in Versus</summary>
    </key>
    <key name="player-2" enum="com.example.Snake.Player">
      <default>'gentle'</default>
      <summary>Who takes seat 2 in Versus</summary>
    </key>
    <key name="player-3" enum="com.example.Snake.Player">
      <default>'nobody'</default>
      <summary>Who takes seat 3 in Versus</summary>
    </key>
    <key name="player-4" enum="com.example.Snake.Player">
      <default>'nobody'</default>
      <summary>Who takes seat 4 in Versus</summary>
    </key>
    <key name="versus-level" type="i">
      <range min="0" max="999"/>
      <default>0</default>
      <summary>Level to play Versus on, or 0 for the open board</summary>
    </key>
    <key name="versus-own-level" type="s">
      <default>''</default>
      <summary>Level of My Levels to play Versus on</summary>
      <description>The name of its file, without the ending. It counts only while versus-level is 0. The open board stands in for a level that is gone or does not fit.</description>
    </key>
    <key name="versus-twists" type="as">
      <default>[]</default>
      <summary>IDs of the twists of Versus</summary>
    </key>
    <key name="remains" type="b">
      <default>false</default>
      <summary>In Versus, a crashed snake turns into food</summary>
    </key>
    <key name="closing-walls" type="b">
      <default>false</default>
      <summary>In Versus, walls close in on a long round</summary>
    </key>
    <key name="together" type="b">
      <default>false</default>
      <summary>In Versus, the first two seats play for one score</summary>
    </key>
    <key name="step-by-step" type="b">
      <default>false</default>
      <summary>Move only when a key is pressed</summary>
    </key>
    <key name="steering-keys" type="((uuuu)(uuuu)(uuuu)(uuuu))">
      <default>((111, 114, 116, 113), (25, 40, 39, 38), (31, 46, 45, 44), (80, 85, 88, 83))</default>
      <summary>Hardware keycodes for up, right, down and left, for each player</summary>
    </key>

    <key name="theme" enum="com.example.Snake.Theme">
      <default>'garden'</default>
      <summary>Look of the board</summary>
    </key>
    <key name="skin" type="s">
      <default>'grass'</default>
      <summary>Color and pattern of the snake in the Garden theme</summary>
    </key>
    <key name="food" type="s">
      <default>'apple'</default>
      <summary>Food in the Garden theme</summary>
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

    <key name="score-tables" type="as">
      <default>[]</default>
      <summary>Names of the score tables, the latest played first</summary>
      <description>Each is a com.example.Snake.ScoreTable at /com/example/Snake/tables/NAME/.</description>
    </key>
    <key name="unfinished-games" type="a(s(tiixx)i)">
      <default>[]</default>
      <summary>Table, entry and food eaten of each game under way that has beaten the best</summary>
    </key>
    <key name="scores" type="aa{sv}">
      <default>[]</default>
      <summary>Scores of version 1.0, which move to their tables at launch</summary>
    </key>
    <key name="latest-game" type="t">
      <default>0</default>
      <summary>ID of the latest game that was scored</summary>
    </key>
    <key name="cleared-levels" type="t">
      <default>0</default>
      <summary>Bit N is set once level N has been cleared</summary>
    </key>
    <key name="level-stars" type="a{iy}">
      <default>{}</default>
      <summary>The stars of each level, a bit for each</summary>
    </key>
    <key name="achievements" type="a{s(ix)}">
      <default>{}</default>
      <summary>Progress of each achievement, and when it was earned or 0</summary>
    </key>
    <key name="credited-version" type="i">
      <default>0</default>
      <summary>Which set of stars and achievements the stored scores have been searched for</summary>
    </key>
    <key name="recent-games" type="a{sa(stix)}">
      <default>{}</default>
      <summary>Table, ID, score and date of the latest games in each mode, the oldest first</summary>
    </key>
    <key name="best-tables" type="a{ss}">
      <default>{}</default>
      <summary>The score table that has the best game of each mode</summary>
    </key>
    <key name="daily-streak" type="(ii)">
      <default>(0, 0)</default>
      <summary>Latest day on which Daily was played, and the days in a row up to it</summary>
    </key>
    <key name="earlier-streaks" type="a(ii)">
      <default>[]</default>
      <summary>The streaks before that one, the latest first</summary>
    </key>
    <key name="daily-utc-offset" type="mi">
      <default>nothing</default>
      <summary>Time zone of the latest bite in Daily, in seconds ahead of UTC</summary>
    </key>
    <key name="daily-medals" type="a{ss}">
      <default>{}</default>
      <summary>For each year, a letter for each day of Daily</summary>
      <description>“.” is not played, “p” played, “b” bronze, “s” silver and “g” gold.</description>
    </key>
    <key name="late-medals" type="a{ss}">
      <default>{}</default>
      <summary>The same, for games played after their day</summary>
    </key>
    <key name="totals" type="(uuut)">
      <default>(0, 0, 0, 0)</default>
      <summary>Games played, food eaten, longest snake and milliseconds played</summary>
    </key>
    <key name="counted-games" type="a(tix)">
      <default>[]</default>
      <summary>ID, food eaten and milliseconds of the latest games in the totals</summary>
    </key>
    <key name="revision" type="t">
      <default>0</default>
      <summary>How often the game has written its settings</summary>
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

  <schema id="com.example.Snake.ScoreTable">
    <key name="entries" type="a(tiixx)">
      <default>[]</default>
      <summary>ID, score, length, milliseconds and date of the best games</summary>
    </key>
  </schema>
</schemalist>
