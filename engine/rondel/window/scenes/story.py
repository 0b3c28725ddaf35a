"""A chapter's story, over its land. It hides the game, which may open with a dialog of its own."""

from __future__ import annotations

from rondel.play.words import tr
from rondel.rules.presentation.chapters import Chapter
from rondel.window.scenes.base import Director
from rondel.window.scenes.dialogs import DialogScene, Message
from rondel.window.scenes.skyline import Skyline
from rondel.window.stage import Stage


class StoryScene(DialogScene):
    fills_the_screen = True

    def __init__(self, director: Director, stage: Stage, chapter: Chapter) -> None:
        seed = tr("Seed of the day: {seed}", seed=str(stage.session.runtime.seed)) if chapter.is_daily else ""
        message = Message(chapter.name, "\n\n".join(filter(None, (chapter.story, seed))), sprite=chapter.sprite)
        super().__init__(director, stage, message, [(tr("Begin"), director.close)])
        self._skyline = Skyline(chapter.map.art, stage.pictures)

    def draw(self) -> None:
        self._skyline.draw(self.canvas)
        super().draw()
