import "../src/styles.css";
import type { Preview } from "@storybook/react-vite";
import { THEMES } from "../src/preferences/theme.ts";
import { StoryBoard, serveFixtures } from "../src/stories/story-board.tsx";

export default {
  parameters: { layout: "fullscreen", backgrounds: { disable: true } },
  initialGlobals: { theme: "system" },
  globalTypes: { theme: { toolbar: { icon: "mirror", items: [...THEMES], dynamicTitle: true } } },
  beforeEach: ({ parameters }) => serveFixtures(parameters.replies),
  decorators: (Story, { globals }) => {
    document.documentElement.dataset.theme = globals.theme;
    return (
      <StoryBoard>
        <Story />
      </StoryBoard>
    );
  },
} satisfies Preview;
