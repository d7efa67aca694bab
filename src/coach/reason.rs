/// What a hint claims about its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    WinsGame,
    /// The game is won within this many of the player's own moves, this one included.
    ForcedWin {
        moves: u8,
    },
    /// There is no other legal move.
    OnlyMove,
    WinsBoard,
    /// It takes a square on which the rival would complete a line.
    BlocksBoard,
    /// Every other move lets the rival win with the reply.
    OnlyDefence,
    /// Every move loses to best play.
    LastStand,
    /// Best play from here cannot lose.
    HoldsDraw,
    /// Every reply lets the player win a board.
    EarnsBoard,
    /// The rival can win the board they are sent to, but only by giving a board or a free move.
    Sacrifice,
    /// It makes two ways to complete a line in its board.
    DoubleThreat,
    /// It makes two in a line, with the third square empty.
    Threat,
    /// The board sent to is on no line of boards that the rival can complete.
    HarmlessBoard,
    /// The reply cannot win a board, as it could after some other move.
    SafeSend,
    /// Some replies, but not all, let the player win a board.
    LimitsReplies,
    /// It spoils lines of its board on which the rival has one mark and the player none.
    SpoilsLines,
    /// It lies on three or four lines of its board that hold no mark of the rival's.
    OpenLines,
    /// The reply cannot make two in a line, as it could after several other moves.
    NoPair,
    /// The board sent to is in the middle of a side, and the reply cannot win it.
    SideBoard,
    /// The rival has no mark in the board sent to.
    FreshBoard,
    BestFound,
}

impl Reason {
    /// Its name in the engine protocol.
    pub(crate) const fn tag(self) -> &'static str {
        match self {
            Self::WinsGame => "wins-game",
            Self::ForcedWin { .. } => "forced-win",
            Self::OnlyMove => "only-move",
            Self::WinsBoard => "wins-board",
            Self::BlocksBoard => "blocks-board",
            Self::OnlyDefence => "only-defence",
            Self::LastStand => "last-stand",
            Self::HoldsDraw => "holds-draw",
            Self::EarnsBoard => "earns-board",
            Self::Sacrifice => "sacrifice",
            Self::DoubleThreat => "double-threat",
            Self::Threat => "threat",
            Self::HarmlessBoard => "harmless-board",
            Self::SafeSend => "safe-send",
            Self::LimitsReplies => "limits-replies",
            Self::SpoilsLines => "spoils-lines",
            Self::OpenLines => "open-lines",
            Self::SideBoard => "side-board",
            Self::NoPair => "no-pair",
            Self::FreshBoard => "fresh-board",
            Self::BestFound => "best-found",
        }
    }
}
