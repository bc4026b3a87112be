"""Why a site was not published."""

from banmen.core.errors import BanmenError


class PublishError(BanmenError):
    code = "publish-failed"
