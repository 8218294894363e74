"""The API, as docs/http-api.md describes it."""

from little_spider.web.routes import choosing, coach, history, playing, session

ROUTERS = (playing.router, coach.router, choosing.router, history.router, session.router)
