"""Shorthand for tests of clubs."""

from urllib.parse import quote


def call(player, method, path, **body):
    return player.client.request(
        method, f"/api/v1{path}", json=body or None, headers=player._headers()
    )


def new_club(owner, *members, name="The Thursday Table"):
    response = owner.post("/clubs", name=name)
    assert response.status_code == 201, response.text
    for member in members:
        join(member, response.json())
    return response.json()


def try_join(player, club):
    return player.post(f"/clubs/{club['id']}/members", invitation=club["invitation"])


def join(player, club):
    response = try_join(player, club)
    assert response.status_code == 200, response.text
    return response.json()


def leave(player, club):
    response = player.post(f"/clubs/{club['id']}/leave")
    assert response.status_code == 204, response.text


def remove(owner, club, name):
    response = call(owner, "DELETE", f"/clubs/{club['id']}/members/{quote(name)}")
    assert response.status_code == 204, response.text


def close(owner, club):
    response = call(owner, "DELETE", f"/clubs/{club['id']}")
    assert response.status_code == 204, response.text


def members_of(player, club):
    return [row["name"] for row in player.get(f"/clubs/{club['id']}/members").json()["members"]]
