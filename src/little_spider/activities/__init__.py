"""What a player may be doing at the table. Each module with a `@register` in it is one activity."""

import pkgutil
from importlib import import_module

from little_spider.activities.activity import (
    ACTIVITIES,
    Loss,
    Offer,
    Task,
    Wanted,
    activity_of,
    register,
    starting,
)

for _module in pkgutil.iter_modules(__path__, f"{__name__}."):
    import_module(_module.name)
