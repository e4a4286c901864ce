use super::*;
use crate::app::testing::TestGame;

#[tokio::test]
async fn a_player_is_present_once_while_any_of_their_pages_says_so() {
    for game in TestGame::each().await {
        let ([ann, bob], [cy]) = (game.room(["Ann", "bob"]).await, game.room(["Cy"]).await);
        let [phone, tab, bobs, cys] = [(); 4].map(|()| PresenceId::fresh());
        let attend =
            async |guest, page| game.app.attend(&game.as_guest(guest).await, page).await.unwrap();
        let names = async || {
            let lobby = game.app.lobby(&game.as_guest(&ann).await).await.unwrap();
            assert_eq!(lobby.present, lobby.people.len());
            lobby.people.into_iter().map(|person| person.name).collect::<Vec<_>>()
        };
        for (guest, page) in [(&ann, phone), (&ann, tab), (&bob, bobs), (&cy, cys)] {
            attend(guest, page).await;
        }
        game.app.depart(tab).await.unwrap();
        assert_eq!(names().await, ["Ann", "bob"]);

        game.wait("74s").await;
        game.app.rename_guest(&game.as_guest(&ann).await, "Zoe").await.unwrap();
        attend(&ann, phone).await;
        assert_eq!(names().await, ["bob", "Zoe"]);
        game.wait("1s").await;
        assert_eq!(names().await, ["Zoe"]);
    }
}
