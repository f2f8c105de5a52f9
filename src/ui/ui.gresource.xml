<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/Snake">
    <file>dialogs/calendar.css</file>
    <file>dialogs/map.css</file>
    <file>dialogs/scores.css</file>
    <file>editor/editor.css</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/com.example.Snake-symbolic.svg">icons/com.example.Snake-symbolic.svg</file>
    <file alias="icons/scalable/apps/com.example.Snake.svg">icons/com.example.Snake.svg</file>
    <file alias="icons/scalable/actions/snake-block-symbolic.svg">icons/snake-block-symbolic.svg</file>
    <file alias="icons/scalable/actions/snake-box-symbolic.svg">icons/snake-box-symbolic.svg</file>
    <file alias="icons/scalable/actions/snake-calendar.svg">icons/snake-calendar.svg</file>
    <file alias="icons/scalable/actions/snake-free-symbolic.svg">icons/snake-free-symbolic.svg</file>
    <file alias="icons/scalable/actions/snake-line-symbolic.svg">icons/snake-line-symbolic.svg</file>
    <file alias="icons/scalable/actions/snake-medal-bronze.svg">icons/snake-medal-bronze.svg</file>
    <file alias="icons/scalable/actions/snake-medal-gold.svg">icons/snake-medal-gold.svg</file>
    <file alias="icons/scalable/actions/snake-medal-silver.svg">icons/snake-medal-silver.svg</file>
    <file alias="icons/scalable/actions/snake-race-symbolic.svg">icons/snake-race-symbolic.svg</file>
    <file alias="icons/scalable/actions/snake-replay-symbolic.svg">icons/snake-replay-symbolic.svg</file>
    <file alias="icons/scalable/actions/snake-star-empty.svg">icons/snake-star-empty.svg</file>
    <file alias="icons/scalable/actions/snake-star.svg">icons/snake-star.svg</file>
    <file alias="icons/scalable/actions/snake-symmetry-symbolic.svg">icons/snake-symmetry-symbolic.svg</file>
    <file preprocess="xml-stripblanks">dialogs/achievement-row.ui</file>
    <file preprocess="xml-stripblanks">dialogs/achievements-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/best-row.ui</file>
    <file preprocess="xml-stripblanks">dialogs/calendar-window.ui</file>
    <file preprocess="xml-stripblanks" alias="gtk/help-overlay.ui">dialogs/help-overlay.ui</file>
    <file preprocess="xml-stripblanks">dialogs/help-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/keys-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/library-menu.ui</file>
    <file preprocess="xml-stripblanks">dialogs/library-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/library-row.ui</file>
    <file preprocess="xml-stripblanks">dialogs/look-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/map-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/overview-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/page-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/players-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/preferences-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/scores-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/shortened-item.ui</file>
    <file preprocess="xml-stripblanks">dialogs/table-page.ui</file>
    <file preprocess="xml-stripblanks">dialogs/twists-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/world-view.ui</file>
    <file preprocess="xml-stripblanks">dialogs/wrapping-item.ui</file>
    <file preprocess="xml-stripblanks">editor/details-window.ui</file>
    <file preprocess="xml-stripblanks">editor/drawing-help.ui</file>
    <file preprocess="xml-stripblanks">editor/editor-window.ui</file>
    <file preprocess="xml-stripblanks">editor/problem-bar.ui</file>
    <file preprocess="xml-stripblanks">editor/tool-bar.ui</file>
    <file preprocess="xml-stripblanks">widgets/figure.ui</file>
    <file preprocess="xml-stripblanks">widgets/goals-view.ui</file>
    <file preprocess="xml-stripblanks">window/goal-bar.ui</file>
    <file preprocess="xml-stripblanks">window/main-mode.ui</file>
    <file preprocess="xml-stripblanks">window/mode-chooser.ui</file>
    <file preprocess="xml-stripblanks">window/mode-menu.ui</file>
    <file preprocess="xml-stripblanks">window/replay-bar.ui</file>
    <file preprocess="xml-stripblanks">window/score-bar.ui</file>
    <file preprocess="xml-stripblanks">window/stage.ui</file>
    <file preprocess="xml-stripblanks">window/status-card.ui</file>
    <file preprocess="xml-stripblanks">window/window.ui</file>
  </gresource>
</gresources>
