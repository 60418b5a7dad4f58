command-privacy = 봇이 저장한 내 데이터
command-privacy-export = 봇이 저장한 내 데이터를 모두 파일로 받아요
command-privacy-delete = 내 칩과 전적, 이름을 삭제해요 (먼저 확인해요)

export-ready = 모든 서버의 내 데이터가 이 파일에 들어 있어요. `/개인정보 삭제`로 삭제할 수 있어요.
export-part = 데이터가 많아 여러 파일로 나눠 보내요. { $number }번째 파일이고, 다음 파일이 이어져요.
export-last-part = 마지막인 { $number }번째 파일이에요. 모든 서버의 내 데이터가 이 파일들에 들어 있어요. `/개인정보 삭제`로 삭제할 수 있어요.
export-under-way = 앞서 요청한 파일을 아직 만들고 있어요. 요청한 곳으로 보내 드릴게요.
export-too-soon = 방금 여러 번 내보냈어요. { $minutes }분 뒤에 다시 해 주세요.
export-busy = 지금은 내보내기 요청이 너무 많아요. 몇 분 뒤에 다시 해 주세요.

delete-question =
    { "" }**데이터를 삭제할까요?** 되돌릴 수 없어요.
    - 칩과 전적, 이름, 사용자 ID가 지워지고, 앉아 있던 테이블에서 나가요.
    - 다른 서버에 데이터가 남지 않으면 설정과 혼자 하기 진행 상황도 지워져요.
    - 다른 사람의 판과 선물 내역은 남고, 거기에는 탈퇴한 플레이어로 표시돼요.
    - 알아볼 수 없게 바꾼 값(해시) 하나만 남겨요. 그래서 돌아와도 **시작 칩은 다시 받을 수 없어요.**
delete-elsewhere = 다른 서버 { $count }곳에도 데이터가 있어요.
delete-only-elsewhere = 이 서버에는 내 데이터가 없고, 다른 서버 { $count }곳에 있어요.
delete-nothing =
    { $where ->
        [all] 저장된
       *[here] 이 서버에는 저장된
    } 내 데이터가 없어서 삭제할 것이 없어요.
delete-nothing-but-mark = { delete-nothing } 전에 삭제할 때 남긴 값(해시)만 있어요.
delete-here = 이 서버에서 삭제
delete-everywhere = 모든 서버에서 삭제
delete-everything = 모두 삭제
delete-in-servers-too = 서버 { $count }곳의 데이터도 함께 지워져요. 한 서버에서만 지우려면 그 서버에서 명령어를 써 주세요.
delete-done =
    { $where ->
        [all] 모든 서버
       *[here] 이 서버
    }에서 데이터를 삭제했어요.
delete-at-table = 아직 내 패나 이름이 남은 테이블이 있어서 삭제하지 않았어요: { $channels }. 그 판이 끝난 뒤 그 서버에서 `/개인정보 삭제`를 써 주세요.
delete-in-another-server = 다른 서버의 게임에 아직 이름이 남아 있고, 그 게임은 그 서버에서만 고칠 수 있어서 아무것도 지우지 않았어요: { $channels }. 그 서버에서 `/개인정보 삭제`를 쓴 다음 여기서 다시 해 주세요. 그 서버를 나갔다면 게임이 끝난 뒤 여기서 다시 하면 돼요.

server-being-deleted = 봇이 이 서버를 떠난 지 30일이 지나 예전 데이터를 지우는 중이에요. 몇 분 뒤에 다시 시도해 주세요.
