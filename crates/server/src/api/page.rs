//! The browser client's files.

use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};

use super::App;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
                      base-uri 'self'; form-action 'self'; frame-ancestors 'none'";
const BASE: &str = r#"<base href="./" />"#;

/// Serves a file, or for any other path the page, which routes for itself.
pub(super) async fn serve(State(app): State<App>, uri: Uri) -> Response {
    let assets = app.context.settings.assets;
    let path = uri.path().strip_prefix('/').unwrap_or_default();
    // Files in here are named after their contents.
    let is_hashed = path.starts_with("assets/");
    match (assets(path), assets("index.html")) {
        (Some(bytes), _) if path != "index.html" => {
            let kind = mime_guess::from_path(path).first_or_octet_stream();
            let cache = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
            let headers = [(header::CONTENT_TYPE, kind.as_ref()), (header::CACHE_CONTROL, cache)];
            (headers, bytes).into_response()
        }
        (_, Some(page)) if !is_hashed => {
            // A relative base leads back to the root, under whatever path a proxy serves it.
            let base = format!(r#"<base href="./{}" />"#, "../".repeat(path.matches('/').count()));
            let headers = [
                (header::CONTENT_SECURITY_POLICY, POLICY),
                // A match's address is its invitation.
                (header::REFERRER_POLICY, "no-referrer"),
                (header::CACHE_CONTROL, "no-cache"),
            ];
            (headers, Html(String::from_utf8_lossy(page).replacen(BASE, &base, 1))).into_response()
        }
        _ => (StatusCode::NOT_FOUND, "there is no such file\n").into_response(),
    }
}
