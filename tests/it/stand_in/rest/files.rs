//! Files in both directions: multipart bodies from the bot, and the CDN it downloads from.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde_json::Value;
use tokio::net::TcpListener;

use super::{File, Shared};

pub const FORM: &str = "application/x-www-form-urlencoded";

/// How the CDN serves an upload.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Download {
    Whole,
    /// The signed link has run out.
    Expired,
    /// A server error, with a page that could pass for words.
    Failing,
    /// The connection breaks after the first bytes.
    Broken,
    /// The first bytes come, and no more.
    Stalled,
    /// Declared as tiny, and repeated without end.
    Endless,
}

pub async fn serve_files(listener: TcpListener, shared: Arc<Shared>) {
    let router = axum::Router::new().route("/attachments/{id}", axum::routing::get(download));
    axum::serve(listener, router.with_state(shared)).await.unwrap();
}

async fn download(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Response {
    if headers.contains_key(header::AUTHORIZATION) {
        shared.change(|world| world.breaches.push("the token was sent to the CDN".to_owned()));
    }
    let (_, bytes, how) = shared.lock().uploads[&id].clone();
    let bytes = Bytes::from(bytes);
    let start = stream::iter([Ok::<_, std::io::Error>(bytes.clone())]);
    match how {
        Download::Whole => bytes.into_response(),
        Download::Expired => {
            (StatusCode::NOT_FOUND, "This content is no longer available.").into_response()
        }
        Download::Failing => {
            (StatusCode::INTERNAL_SERVER_ERROR, "some\nthing\nwent\nwrong").into_response()
        }
        Download::Broken => {
            Body::from_stream(start.chain(stream::iter([Err(std::io::Error::other("cut"))])))
                .into_response()
        }
        Download::Stalled => Body::from_stream(start.chain(stream::pending())).into_response(),
        Download::Endless => {
            Body::from_stream(stream::repeat(Ok::<_, Infallible>(bytes))).into_response()
        }
    }
}

/// The JSON of a request, and the files that came with it.
pub async fn unpack(content_type: &str, bytes: Bytes) -> Result<(Value, Vec<File>), String> {
    let json = |bytes: &[u8]| serde_json::from_slice(bytes).map_err(|error| error.to_string());
    if bytes.is_empty() {
        return Ok((Value::Null, Vec::new()));
    } else if content_type == "application/json" {
        return Ok((json(&bytes)?, Vec::new()));
    } else if content_type == FORM {
        let query = format!("form:?{}", String::from_utf8_lossy(&bytes));
        let query = reqwest::Url::parse(&query).map_err(|error| error.to_string())?;
        return Ok((query.query_pairs().collect(), Vec::new()));
    }
    let unreadable = |error: multer::Error| error.to_string();
    let boundary = multer::parse_boundary(content_type).map_err(unreadable)?;
    let mut parts = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(bytes)]), boundary);
    let (mut body, mut files) = (Value::Null, Vec::new());
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let field = part.name().unwrap_or("").to_owned();
        let name = part.file_name().unwrap_or("").to_owned();
        let bytes = part.bytes().await.map_err(unreadable)?;
        if field == "payload_json" {
            body = json(&bytes)?;
        } else if field == format!("files[{}]", files.len()) {
            files.push(File { name, bytes: bytes.into(), alt: None });
        } else {
            return Err(format!("an unknown part, {field}"));
        }
    }
    Ok((body, files))
}
