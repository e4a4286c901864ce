use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::oneshot;

use super::{Access, Budget, Denial, FaultKind, Identity, Intent};
use crate::app::testing::{ANN, BOB, TestGame, member, refusal};
use crate::app::{Refusal, Result};
use crate::model::{Permission, ServerId};

fn intent(access: Access, budget: Budget) -> Intent {
    Intent { name: "test", access, budget }
}

#[tokio::test]
async fn only_manage_server_in_a_server_passes_or_gives_proof() {
    let game = TestGame::each().await.remove(0);
    let almost = Identity { permissions: !Permission::ManageServer, ..member(ANN) };
    let manager = Identity { permissions: Permission::ManageServer.into(), ..member(ANN) };
    let in_dm = Identity { server: None, ..manager.clone() };
    for (identity, why) in [(almost, Refusal::ModeratorsOnly), (in_dm, Refusal::ServerOnly)] {
        let asked = intent(Access::Moderators, Budget::Start);
        let denial = game.app.admit(identity.clone(), asked, async |_| Ok(())).await;
        assert_eq!(denial, Err(Denial::Refused(why.clone().into())));
        // A front end that asks for too little still cannot call the use case.
        assert_eq!(refusal(game.admit(identity).await.moderator()), why);
    }
    assert!(game.admit(manager).await.moderator().is_ok());
}

#[tokio::test]
async fn work_goes_on_to_its_commit_when_the_front_end_drops_the_request() {
    for game in TestGame::each().await {
        let app = Arc::clone(&game.app);
        let open = async move |caller| app.daily(&caller, None).await;
        let request = game.app.admit(member(ANN), intent(Access::Members, Budget::Start), open);
        assert!(request.now_or_never().is_none());
        game.app.finish_requests().await;
        assert_eq!(
            game.app.store().read().count("SELECT COUNT(*) FROM entries", &[]).await.unwrap(),
            1
        );
    }
}

#[tokio::test]
async fn a_panic_is_a_fault_with_a_reference() {
    let game = TestGame::each().await.remove(0);
    let work = async |_| -> Result<()> { panic!("on purpose") };
    let denial = game.app.admit(member(ANN), intent(Access::Anywhere, Budget::Read), work).await;
    assert!(
        matches!(denial, Err(Denial::Fault { kind: FaultKind::Internal, reference }) if reference.len() == 6)
    );
}

#[tokio::test]
async fn a_server_that_floods_the_heavy_budget_is_alone_in_being_turned_away() {
    let game = TestGame::each().await.remove(0);
    let (_hold, held) = oneshot::channel::<()>();
    let (held, heavy) = (held.shared(), intent(Access::Members, Budget::Heavy));
    let stuck = (0..100).map(|_| {
        let held = held.clone();
        Box::pin(game.app.admit(member(ANN), heavy, async |_| Ok(held.await)))
    });
    let (first_answer, ..) = futures_util::future::select_all(stuck).await;
    assert_eq!(first_answer, Err(Denial::Refused(Refusal::Busy.into())));

    let neighbour = Identity { server: Some(ServerId(8)), ..member(BOB) };
    for (identity, budget) in
        [(neighbour, Budget::Heavy), (member(BOB), Budget::Move), (member(BOB), Budget::Read)]
    {
        let request = game.app.admit(identity, intent(Access::Members, budget), async |_| Ok(()));
        assert_eq!(tokio::time::timeout(Duration::from_secs(60), request).await, Ok(Ok(())));
    }
}
