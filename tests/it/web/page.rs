//! The page's files, and the headers that guard them.

use flate2::read::GzDecoder;

use super::Site;

#[tokio::test]
async fn the_page_is_served_whole_compressed_and_under_a_strict_policy() {
    let (site, _database) = Site::start().await;
    let index = site.file("/?frame_id=1").await;
    let policy = index.header("content-security-policy");
    assert!(
        policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe")
    );
    let ancestors = policy.split_once("frame-ancestors ").unwrap().1;
    assert!(ancestors.split(' ').all(|origin| origin.contains("discord")), "{ancestors}");
    assert_eq!(index.header("cache-control"), "no-cache");

    let html = index.text();
    let paths: Vec<&str> = html.split('"').filter(|part| part.starts_with("a/")).collect();
    assert!(paths.len() > 3 && !html.contains("{assets}"));
    let catalog =
        format!("{}locales/fr/web.ftl", &paths[0][..=paths[0][2..].find('/').unwrap() + 2]);
    for path in paths.into_iter().chain([&*catalog]).map(|path| format!("/{path}")) {
        let plain = site.file(&path).await;
        assert_eq!((plain.status, plain.header("content-encoding")), (200, ""), "{path}");
        assert!(plain.header("cache-control").ends_with("immutable"));
        assert_eq!(plain.header("x-content-type-options"), "nosniff");
        if path.ends_with(".js") {
            let packed = site.with("accept-encoding", "gzip, br").file(&path).await;
            assert_eq!(packed.header("content-encoding"), "gzip");
            assert!(packed.header("content-type").starts_with("text/javascript"));
            let unpacked = std::io::read_to_string(GzDecoder::new(&packed.bytes[..]));
            assert_eq!(unpacked.unwrap(), plain.text());
        }
    }

    let outdated = site.file("/a/earlier/main.js").await;
    assert_eq!((outdated.status, outdated.header("cache-control")), (200, "no-store"));
    for path in ["/metrics", "/healthz", "/a/x/..%2F..%2FCargo.toml", "/api/v1/nothing"] {
        site.file(path).await.refused(404, "not_found");
    }
}
