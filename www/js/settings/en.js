// The words of the Settings dialog, in English.

export const en = {
  title: "Settings and keys",
  language: "Language",
  theme: "Theme",
  automatic: "Automatic",
  light: "Light",
  dark: "Dark",
  fontSize: "Font size of code",
  holdsHints: "After judging, hide the faulty line and the mistake until I ask",
  licences: "Open-source licences",
  keys: [
    {
      title: "In the editor",
      list: [
        ["Ctrl+'", "Run"],
        ["Ctrl+Enter", "Judge my code"],
        ["Ctrl+F", "Find and replace"],
        ["Ctrl+/", "Comment, or uncomment"],
        ["Esc Tab", "Leave the editor"],
      ],
    },
    {
      title: "Watch",
      list: [
        ["← →", "Step back, or forward"],
        ["Home End", "First or last step"],
        ["Space", "Play or pause"],
        ["↓ ↑", "Step inside to see the code, or step out"],
        ["↑ ↓ Z X", "In the search tree: up, down, left, right"],
        ["N R C B", "In the debugger: over, out, continue, breakpoint; Shift goes backwards"],
      ],
    },
    {
      title: "Play",
      list: [
        ["← → ↑ ↓", "Aim"],
        ["↑ X Z", "Turn the pair; X and Z change a block's angle"],
        ["↓ Enter Space", "Make the move; ↓ shoots or drops"],
        ["U Y", "Undo, redo"],
        ["H R", "Hint, start over"],
      ],
    },
    {
      title: "Build",
      list: [
        ["← ↑ ↓ →", "Move the cursor"],
        ["0–9 A–Z", "Paint that cell; X is garbage, and - is black"],
        ["Space Enter", "Paint with the brush"],
        ["0 Delete", "Erase"],
        ["Ctrl+Z Ctrl+Y", "Undo, redo"],
      ],
    },
    {
      title: "Everywhere",
      list: [
        ["Shift ← ↑ ↓ →", "Inspect a cell; Esc ends it"],
        ["Ctrl+V", "Open what you copied"],
        ["O S ?", "Open, Share, Settings"],
        ["F", "Present; PageUp and PageDown then step"],
      ],
    },
  ],
};
