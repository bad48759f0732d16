"""Who may use the desk, and what a browser may do with its pages."""

import hashlib
import hmac
import ipaddress
import secrets
from datetime import timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

# The endpoint that checks a signature of its own, and is called by a server under any name.
SIGNED_HOOK = "hook"

_SIGNED_IN_FOR = timedelta(days=7)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, token: str, public_url: str | None) -> None:
    """Closes every page of `app`, present and future, to all but those who have signed in."""
    if not token.strip():
        raise ValueError("The desk's token must not be blank.")
    public = urlsplit(public_url or "")
    # Browsers send a cookie to every port of a host, so it must not give the token away.
    app.secret_key = key = hashlib.scrypt(token.encode(), salt=b"slotwise desk", n=2**14, r=8, p=1)
    app.config.update(
        SESSION_COOKIE_NAME=f"slotwise_desk_{hashlib.sha256(key).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=public.scheme == "https",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=_SIGNED_IN_FOR,
    )

    @app.before_request
    def check() -> ResponseReturnValue | None:
        if request.endpoint in (SIGNED_HOOK, "static"):
            return None
        _check_host(public.hostname)
        is_reading = request.method in ("GET", "HEAD")
        if not is_reading:
            _check_same_origin()
        fields = request.args if is_reading else request.form
        if "token" in fields:
            return _sign_in(fields["token"], token)
        if "csrf" not in session:
            return _sign_in_page()
        if not is_reading and not _is_same(fields.get("csrf", ""), session["csrf"]):
            abort(HTTPStatus.FORBIDDEN, "That page was out of date. Go back, reload it, and try again.")
        return None

    @app.post("/sign-out")
    def sign_out() -> ResponseReturnValue:
        session.clear()
        return redirect(url_for("queue.waiting"), HTTPStatus.SEE_OTHER)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _check_host(public_name: str | None) -> None:
    """Another site can point a name of its own at this machine, but it cannot do that with an address."""
    try:
        name = urlsplit(f"//{request.host}").hostname or ""
        if name not in ("localhost", public_name):
            ipaddress.ip_address(name)
    except ValueError:
        abort(HTTPStatus.BAD_REQUEST, "The desk does not answer to this name. Start it with --public-url.")


def _check_same_origin() -> None:
    # A browser that does not send this header is still held to the token in each form.
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(HTTPStatus.FORBIDDEN, "The desk takes no requests from other sites.")


def _sign_in(given: str, token: str) -> ResponseReturnValue:
    if not _is_same(given.strip(), token.strip()):
        return _sign_in_page("That is not this desk's token.")
    session.permanent = True
    session.setdefault("csrf", secrets.token_urlsafe())
    # The redirect takes the token out of the address bar.
    return redirect(_wanted_page(), HTTPStatus.SEE_OTHER)


def _wanted_page() -> str:
    try:
        endpoint, arguments = current_app.url_map.bind("").match(request.path, "GET")
    except HTTPException:
        return url_for("queue.waiting")
    return url_for(endpoint, **arguments)


def _sign_in_page(problem: str = "") -> ResponseReturnValue:
    return render_template("sign_in.html", problem=problem), HTTPStatus.UNAUTHORIZED


def _is_same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
