"""The CloudFront distribution in front of a site's bucket."""

import hashlib
import uuid
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from banmen.publish.plan import Step
from banmen.publish.site import PAGE

if TYPE_CHECKING:
    from mypy_boto3_cloudfront import CloudFrontClient
    from mypy_boto3_cloudfront.type_defs import DistributionSummaryTypeDef, DistributionTypeDef

# AWS's managed policies CachingOptimized (obeys Cache-Control; gzip and Brotli) and SecurityHeadersPolicy.
_CACHE_POLICY = "658327ea-f89d-4fab-a63d-7e88639e58f6"
_HEADERS_POLICY = "67f7725c-6f97-4210-82d7-5512b31e9d03"


class Distribution:
    """Banmen's own is known by the name of its origin, so its other settings are free to be changed."""

    def __init__(self, client: "CloudFrontClient", bucket: str, region: str) -> None:
        self._client, self._bucket = client, bucket
        self._origin_domain = f"{bucket}.s3.{region}.amazonaws.com"
        # An access control's name has at most 64 characters, and a bucket's up to 63.
        self._name = f"banmen-{bucket[:48]}-{hashlib.sha256(bucket.encode()).hexdigest()[:8]}"
        self._found: DistributionSummaryTypeDef | DistributionTypeDef | None = self._find()
        self._access_control = None if self._found else self._find_access_control()

    @property
    def address(self) -> str | None:
        return None if self._found is None else f"https://{self._found['DomainName']}/"

    @property
    def arn(self) -> str:
        assert self._found is not None
        return self._found["ARN"]

    def missing(self) -> Iterator[Step]:
        if self._found is None:
            if self._access_control is None:
                yield Step(f"Create the origin access control {self._name}", self._create_access_control)
            yield Step("Create a CloudFront distribution (AWS takes some minutes to bring it online)", self._create)

    def invalidate(self, paths: Sequence[str]) -> None:
        assert self._found is not None
        self._client.create_invalidation(
            DistributionId=self._found["Id"],
            InvalidationBatch={"Paths": {"Quantity": len(paths), "Items": paths}, "CallerReference": uuid.uuid4().hex},
        )

    def _find(self) -> "DistributionSummaryTypeDef | None":
        for page in self._client.get_paginator("list_distributions").paginate():
            for distribution in page["DistributionList"].get("Items", []):
                if any(origin["Id"] == self._name for origin in distribution["Origins"]["Items"]):
                    return distribution
        return None

    def _find_access_control(self) -> str | None:
        for page in self._client.get_paginator("list_origin_access_controls").paginate():
            for control in page["OriginAccessControlList"].get("Items", []):
                if control["Name"] == self._name:
                    return control["Id"]
        return None

    def _create_access_control(self) -> None:
        self._access_control = self._client.create_origin_access_control(
            OriginAccessControlConfig={
                "Name": self._name,
                "Description": f"Lets CloudFront read the Banmen site in {self._bucket}",
                "SigningProtocol": "sigv4",
                "SigningBehavior": "always",
                "OriginAccessControlOriginType": "s3",
            }
        )["OriginAccessControl"]["Id"]

    def _create(self) -> None:
        assert self._access_control is not None
        self._found = self._client.create_distribution(
            DistributionConfig={
                "CallerReference": uuid.uuid4().hex,
                "Comment": f"The Banmen site in {self._bucket}",
                "Enabled": True,
                "DefaultRootObject": PAGE,
                "HttpVersion": "http2and3",
                "IsIPV6Enabled": True,
                "Origins": {
                    "Quantity": 1,
                    "Items": [
                        {
                            "Id": self._name,
                            "DomainName": self._origin_domain,
                            "OriginAccessControlId": self._access_control,
                            "S3OriginConfig": {"OriginAccessIdentity": ""},
                        }
                    ],
                },
                "DefaultCacheBehavior": {
                    "TargetOriginId": self._name,
                    "ViewerProtocolPolicy": "redirect-to-https",
                    "Compress": True,
                    "CachePolicyId": _CACHE_POLICY,
                    "ResponseHeadersPolicyId": _HEADERS_POLICY,
                },
            }
        )["Distribution"]
